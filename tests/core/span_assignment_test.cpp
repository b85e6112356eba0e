#include <array>
#include <glm/vec2.hpp>
#include <playmath/core/span.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "tests/support/catch.hpp"

namespace {

using playmath::Span;
using Points = Span<const glm::vec2>;

template <class Target, class = void>
constexpr bool takes_a_list = false;
template <class Target>
constexpr bool
    takes_a_list<Target, std::void_t<decltype(std::declval<Target&>() = {glm::vec2(), glm::vec2()})>> = true;

/// An engine's view whose elements turn const with it, as an owner's do.
struct View {
  glm::vec2* first;
  glm::vec2* data() { return first; }  // NOLINT(readability-make-member-function-const)
  const glm::vec2* data() const { return first; }
  std::size_t size() const { return 1; }
};

}  // namespace

TEST_CASE("a temporary that owns its elements can be passed as a Span, but not assigned to one") {
  STATIC_REQUIRE(!std::is_assignable_v<Points&, std::vector<glm::vec2>>);
  STATIC_REQUIRE(!std::is_assignable_v<Points&, const std::vector<glm::vec2>>);
  STATIC_REQUIRE(!std::is_assignable_v<Points&, std::array<glm::vec2, 2>>);
  STATIC_REQUIRE(!std::is_assignable_v<Span<glm::vec2>&, std::vector<glm::vec2>>);
  STATIC_REQUIRE(!std::is_assignable_v<Span<const char>&, std::string>);
  STATIC_REQUIRE(!takes_a_list<Points>);
  STATIC_REQUIRE(takes_a_list<std::vector<glm::vec2>>);
  STATIC_REQUIRE(std::is_trivially_copyable_v<Points>);
  const auto size_of = [](Points points) { return points.size(); };
  CHECK(size_of(std::vector<glm::vec2>(3)) == 3);
  CHECK(size_of(std::array<glm::vec2, 4>{}) == 4);
  CHECK(size_of({{1, 2}, {3, 4}}) == 2);
}

TEST_CASE("whatever outlives the assignment can be assigned to a Span") {
  std::vector<glm::vec2> vector(3);
  const glm::vec2 array[2] = {};
  Points points;
  CHECK((points = vector).size() == 3);
  CHECK((points = std::as_const(vector)).size() == 3);
  CHECK((points = array).size() == 2);
  CHECK((points = {array}).size() == 2);
  CHECK((points = {vector}).size() == 3);
  CHECK((points = {vector.data(), 1}).size() == 1);
  CHECK((points = Span<glm::vec2>(vector).first(2)).size() == 2);
  CHECK((points = View{vector.data()}).size() == 1);
  CHECK((points = {}).empty());
  Span<const char> text;
  CHECK((text = std::string_view("four")).size() == 4);
}
