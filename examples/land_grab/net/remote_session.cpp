#include "remote_session.hpp"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <random>
#include <thread>
#include <utility>

#include "../bot.hpp"
#include "stop_signal.hpp"

namespace land_grab {
namespace {

Key random_key() {
  std::random_device device;
  return std::uniform_int_distribution<Key>(1)(device);
}

double percent(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

const char* cause_of(Reason reason) {
  switch (reason) {
    case Reason::round_over:
      return "the round is over";
    case Reason::other_version:
      return "the server runs another version of land_grab";
    case Reason::full:
      return "every seat is taken";
    case Reason::joined_elsewhere:
      return "another client has joined with this key";
  }
  return "the server said goodbye";
}

void print_report(const Client::Counts& counts, const TrafficMeter& traffic, std::uint64_t faults) {
  const double seconds = static_cast<double>(counts.frames) / ticks_per_second;
  std::printf("played %" PRIu64 " frames\n", counts.frames);
  std::printf("received %.1f kB/s, and %.1f kB in the busiest second\n",
              static_cast<double>(traffic.total()) / 1000 / seconds,
              static_cast<double>(traffic.busiest_second()) / 1000);
  std::printf("matched the server in %" PRIu64 " checks, and differed in %" PRIu64 "\n", counts.checks,
              faults);
  std::printf("compared %.1f%% of the land and %.1f%% of the players on screen\n",
              percent(counts.probes, counts.checks * Check::probe_count),
              percent(counts.players_on_screen - counts.players_lacking, counts.players_on_screen));
  std::printf("predicted %" PRIu64 " positions, %.1f%% of them exactly\n", counts.predictions,
              percent(counts.predictions - counts.corrections, counts.predictions));
}

}  // namespace

RemoteSession::RemoteSession(const Options& options)
    : options_(options),
      key_(options.key != 0 ? options.key : random_key()),
      rng_(key_),
      client_(key_),
      server_(resolve(*options.join)),
      has_given_up_(!server_) {
  if (!server_ || (options.mishaps.loss_percent == 0 && options.mishaps.delay_ms == 0)) return;
  server_ = bad_network_.emplace(*server_, options.mishaps, rng_()).entrance();
  if (!server_) give_up("there is no socket for --loss and --delay");
}

void RemoteSession::poll() {
  if (has_given_up_) return;
  if (bad_network_) bad_network_->relay();
  while (host_) {
    const std::optional<Host::Event> event = host_->next_event();
    traffic_.add(host_->take_bytes_received());
    if (!event) break;
    handle(*event);
  }
  if (bad_network_) bad_network_->relay();

  const Clock::time_point now = Clock::now();
  if (is_seated_ || client_.farewell()) {
    last_seated_ = now;
  } else if (now - last_seated_ > std::chrono::seconds(options_.patience_seconds)) {
    give_up("the server does not answer");
  } else if (!is_connected_ && now >= next_attempt_) {
    connect();
  }
}

void RemoteSession::tick(glm::vec2 direction) {
  if (const std::optional<Bytes> input = client_.tick(direction); input && is_seated_) {
    host_->send(0, *input, Host::Delivery::may_be_lost);
    if (rng_.below(100) < options_.mishaps.junk_percent) send_junk(*input);
  }
  if (client_.fault() != nullptr && !has_reported_fault_) {
    std::fprintf(stderr, "Out of step: %s.\n", client_.fault());
    has_reported_fault_ = true;
    ++faults_;
    if (is_connected_) host_->close(0);
  }
  if (!client_.farewell() || is_over_ || has_given_up_) return;
  is_over_ = client_.farewell() == Reason::round_over && client_.scene();
  if (!is_over_) give_up(cause_of(*client_.farewell()));
}

Session::Phase RemoteSession::phase() const {
  if (has_given_up_) return Phase::ended;
  if (is_over_) return Phase::over;
  return is_seated_ || client_.farewell() ? Phase::playing : Phase::connecting;
}

std::vector<Standing> RemoteSession::standings() const {
  return client_.replica() ? client_.replica()->standings : std::vector<Standing>();
}

void RemoteSession::play_as_bot(std::uint32_t most_frames) {
  catch_stop_signals();
  Bot bot(rng_());
  for (Pacer pacer;
       stop_requested == 0 && !is_over_ && !has_given_up_ && client_.counts().frames < most_frames;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    poll();
    for (std::uint32_t due = pacer.ticks_due(); due > 0; --due) {
      const std::optional<Scene> view = scene();
      tick(view ? bot.steer(*view, client_.own()) : glm::vec2(0));
    }
  }
}

bool RemoteSession::leave() {
  if (is_connected_) host_->close(0);
  // If the goodbye is lost, the server's timeout frees the seat.
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(2);
  while (is_connected_ && Clock::now() < deadline) {
    if (bad_network_) bad_network_->relay();
    const std::optional<Host::Event> event = host_->next_event(2);
    is_connected_ = !event || event->kind != Host::Event::Kind::disconnected;
  }
  if (client_.counts().frames > 0) print_report(client_.counts(), traffic_, faults_);
  return !has_given_up_ && faults_ == 0;
}

// ENet waits twice as long after each unanswered try, so starting afresh finds a restarted server sooner.
void RemoteSession::connect() {
  host_ = Host::connect(*server_);
  next_attempt_ =
      Clock::now() + std::chrono::seconds(2) + std::chrono::milliseconds(3 * options_.mishaps.delay_ms);
  if (!host_) give_up("there is no socket to be had");
}

void RemoteSession::handle(const Host::Event& event) {
  switch (event.kind) {
    case Host::Event::Kind::connected:
      is_connected_ = true;
      has_reported_fault_ = false;
      host_->send(0, client_.hello(), Host::Delivery::reliable);
      break;
    case Host::Event::Kind::packet: {
      const std::uint64_t joins = client_.counts().joins;
      client_.receive(event.bytes);
      if (client_.counts().joins == joins) break;
      is_seated_ = true;
      std::printf("Joined in seat %u. To get it back: --key %" PRIu64 "\n", client_.seat(), key_);
      break;
    }
    case Host::Event::Kind::disconnected:
      if (is_seated_ && !client_.farewell()) std::puts("Lost the server. Trying again.");
      is_connected_ = is_seated_ = false;
      next_attempt_ = Clock::now() + std::chrono::milliseconds(250);
      host_.reset();
      break;
  }
  std::fflush(stdout);
}

// A good packet that is cut short, or too long, or of a kind that only a server sends.
void RemoteSession::send_junk(Bytes packet) {
  const std::uint32_t flaw = rng_.below(3);
  if (flaw == 0) packet.resize(1 + rng_.below(static_cast<std::uint32_t>(packet.size() - 1)));
  if (flaw == 1) packet.resize(packet.size() + 1 + rng_.below(1000), std::byte{0xFF});
  if (flaw == 2) packet[0] = static_cast<std::byte>(MessageKind::frame);
  host_->send(0, packet, Host::Delivery::may_be_lost);
}

void RemoteSession::give_up(const char* cause) {
  std::fprintf(stderr, "Cannot play on %s:%u: %s.\n", options_.join->host.c_str(), options_.join->port,
               cause);
  has_given_up_ = true;
}

}  // namespace land_grab
