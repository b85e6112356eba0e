#include <cmath>
#include <cstdint>
#include <cstdio>
#include <iterator>
#include <playmath/trail.hpp>
#include <vector>

#include "examples/support/svg.hpp"
#include "tour.hpp"

namespace {

namespace trail = playmath::trail;

constexpr float width = 64;
constexpr float height = 36;
constexpr float dt = 1.0F / 30;
constexpr float speed = 9;
constexpr float thin = 0.3F;
constexpr float fat = 1.1F;
constexpr int fat_ticks = 45;
constexpr std::uint32_t pickup_layer = 2;

struct Curve {
  const char* name;
  glm::vec2 start;
  float angle;
  float (*turn_rate)(float seconds);
  trail::Id id{};
  int fat_until = 0;
  bool is_out = false;
};

void draw_ribbon(support::Svg& svg, const trail::World& world, trail::Id id, const char* color) {
  std::vector<trail::RibbonVertex> strip(world.ribbon_size(id));
  *world.ribbon(id, strip);
  std::vector<std::vector<glm::vec2>> triangles;
  for (std::size_t i = 0; i + 2 < strip.size(); ++i) {
    const glm::vec2 a = strip[i + 1].position - strip[i].position;
    const glm::vec2 b = strip[i + 2].position - strip[i].position;
    if (std::abs(a.x * b.y - a.y * b.x) > 1e-3F) {
      triangles.push_back({strip[i].position, strip[i + 1].position, strip[i + 2].position});
    }
  }
  svg.rings(triangles, {color});
}

}  // namespace

bool tour_kurve() {
  std::puts("A round of Kurve");
  trail::Options options;
  options.wrap = playmath::Bounds{{0, 0}, {width, height}};
  trail::World world = *trail::World::create(options);

  const trail::Id wall = *world.add_obstacle({{26, 7}, {26, 17}, {36, 17}}, {0.5F});
  trail::Style pickup{0.9F};
  pickup.layers = pickup_layer;
  const glm::vec2 pickups[] = {{18, 27.5F}, {52, 20}};
  for (const glm::vec2 at : pickups) *world.add_obstacle({at}, pickup);

  Curve curves[] = {{"blue", {5, 23}, 0.4F, [](float t) { return 0.25F * std::sin(1.2F * t) - 0.2F; }},
                    {"red", {46, 14}, -0.7F, [](float t) { return 0.45F * std::cos(0.55F * t); }},
                    {"green", {42, 11}, -1.4F, [](float t) { return -0.5F * std::cos(0.75F * t); }}};
  for (Curve& curve : curves) curve.id = *world.add(curve.start, {thin});
  const auto curve_of = [&](trail::Id id) -> Curve& {
    return curves[*world.slot(id) - *world.slot(curves[0].id)];
  };

  std::vector<trail::Hit> crashes;
  for (int tick = 1; tick <= 600 && crashes.size() < 2; ++tick) {
    std::vector<trail::Move> moves;
    for (Curve& curve : curves) {
      if (curve.is_out) continue;
      if (tick == curve.fat_until) *world.set_half_width(curve.id, thin);
      curve.angle += dt * curve.turn_rate(dt * static_cast<float>(tick));
      const glm::vec2 heading(std::cos(curve.angle), std::sin(curve.angle));
      moves.push_back({curve.id, *world.head(curve.id) + speed * dt * heading, tick % 120 < 112});
    }
    for (const trail::Hit& hit : *world.step(moves, dt)) {
      Curve& curve = curve_of(hit.mover);
      if (curve.is_out || !world.contains(hit.owner)) continue;
      if (world.style(hit.owner)->layers == pickup_layer) {
        std::printf("  tick %d: %s takes a pickup\n", tick, curve.name);
        *world.remove(hit.owner);
        *world.set_half_width(curve.id, fat);
        curve.fat_until = tick + fat_ticks;
      } else {
        std::printf("  tick %d: %s crashes into %s\n", tick, curve.name,
                    hit.owner == wall ? "the wall" : curve_of(hit.owner).name);
        curve.is_out = true;
        crashes.push_back(hit);
      }
    }
  }

  support::Svg svg("Kurve: a wrapping arena, a wall and a pickup that fattens",
                   {{-2, -2}, {width + 2, height + 1}});
  svg.polygon({{0, 0}, {width, 0}, {width, height}, {0, height}}, {"#f6f7f9", "#b8bec8"});
  draw_ribbon(svg, world, wall, "#444");
  for (std::size_t i = 0; i < std::size(curves); ++i) {
    draw_ribbon(svg, world, curves[i].id, support::palette(i));
    svg.circle(*world.head(curves[i].id), 0.5F, {support::palette(i), "#222"});
    svg.text(curves[i].start + glm::vec2(0, 1.3F), curves[i].name, 13, support::palette(i));
  }
  for (const glm::vec2 at : pickups) {
    const bool is_left = world.nearest(at, 0, {trail::Id{}, pickup_layer}).has_value();
    svg.circle(at, pickup.half_width, {is_left ? "#e6a100" : "none", "#e6a100", 2});
    svg.text(at + glm::vec2(0, 2), is_left ? "pickup" : "taken");
  }
  for (const trail::Hit& hit : crashes) svg.circle(hit.point, 1.4F, {"none", "#111", 1.5F});
  return svg.save("kurve.svg");
}
