#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_NET_REMOTE_SESSION_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_NET_REMOTE_SESSION_HPP

#include <cstdint>
#include <optional>

#include "../online/client.hpp"
#include "../options.hpp"
#include "../pacer.hpp"
#include "../session.hpp"
#include "bad_network.hpp"
#include "host.hpp"
#include "traffic_meter.hpp"

namespace land_grab {

/// A Client on a real connection. When that breaks, it connects again with the same key.
class RemoteSession final : public Session {
 public:
  explicit RemoteSession(const Options& options);

  void poll() override;
  void tick(glm::vec2 direction) override;

  Phase phase() const override;
  std::optional<Scene> scene() const override { return client_.scene(); }
  std::vector<Standing> standings() const override;

  /// Lets a bot steer, until the session is over, `most_frames` have been played or a signal stops it.
  void play_as_bot(std::uint32_t most_frames);

  /// Hangs up, and prints how it went. Fails if it had to give up, or if its view ever differed from the
  /// server's.
  bool leave();

 private:
  void connect();
  void handle(const Host::Event& event);
  void send_junk(Bytes packet);
  void give_up(const char* cause);

  const Options& options_;
  Key key_;
  playmath::Rng rng_;
  Client client_;
  std::optional<ENetAddress> server_;
  std::optional<BadNetwork> bad_network_;
  std::optional<Host> host_;
  bool is_connected_ = false;
  bool is_seated_ = false;
  bool is_over_ = false;
  bool has_given_up_ = false;
  bool has_reported_fault_ = false;
  Clock::time_point last_seated_ = Clock::now();
  Clock::time_point next_attempt_ = Clock::now();
  std::uint64_t faults_ = 0;
  TrafficMeter traffic_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_NET_REMOTE_SESSION_HPP
