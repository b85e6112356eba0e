// How the page calls C++: with plain numbers, for an array of floats
// that src/wasm.ts reads back in the same order.
#ifndef PLAYMATH_BINDINGS_PLAYGROUND_GLUE_REPLY_HPP
#define PLAYMATH_BINDINGS_PLAYGROUND_GLUE_REPLY_HPP

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <vector>

/// Emscripten exports each function that is marked as used.
#define PLAYGROUND_EXPORT extern "C" [[gnu::used]]

namespace playground {

/// The count of the floats that follow, then those. It lasts until the
/// next reply. Whole numbers are exact up to 2^24.
using Reply = const float*;

class ReplyWriter {
 public:
  template <class... Values>
  Reply write(const Values&... values) {
    floats_.assign(1, 0);
    (put(values), ...);
    floats_[0] = static_cast<float>(floats_.size() - 1);
    return floats_.data();
  }

 private:
  /// A number, or a list: its length, then its items.
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      floats_.push_back(static_cast<float>(value));
    } else {
      put(std::size(value));
      for (const auto& item : value) put(item);
    }
  }

  template <glm::length_t Length>
  void put(const glm::vec<Length, float>& vector) {
    for (glm::length_t i = 0; i < Length; ++i) put(vector[i]);
  }

  void put(const glm::quat& q) { put(glm::vec4(q.x, q.y, q.z, q.w)); }

  void put(const glm::mat4& matrix) {
    for (glm::length_t i = 0; i < 4; ++i) put(matrix[i]);
  }

  template <class... Fields>
  void put(const std::tuple<Fields...>& record) {
    std::apply(
        [this](const auto&... field) { (this->put(field), ...); },
        record);
  }

  std::vector<float> floats_;
};

template <class... Values>
Reply reply(const Values&... values) {
  static ReplyWriter writer;
  return writer.write(values...);
}

}  // namespace playground

#endif  // PLAYMATH_BINDINGS_PLAYGROUND_GLUE_REPLY_HPP
