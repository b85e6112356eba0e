#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_MATCH_FILE_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_MATCH_FILE_HPP

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "match.hpp"

namespace land_grab {

// Each prints the cause if it fails.

inline std::optional<Match> read_match(const std::string& path) {
  const auto refuse = [&path](const std::string& cause) {
    std::fprintf(stderr, "Cannot resume %s: %s.\n", path.c_str(), cause.c_str());
    return std::nullopt;
  };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return refuse(error.message());
  if (size > 1U << 30U) return refuse("it is too large for a saved match");
  Bytes bytes(static_cast<std::size_t>(size));
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
    return refuse("it cannot be read");
  }
  Result<Match> match = Match::load(bytes);
  if (!match) return refuse(match.error().message);
  return std::move(*match);
}

/// Finds a bad path before a match is played, and leaves the file as it is.
inline bool can_write_match(const std::string& path) {
  std::error_code error;
  const std::string draft = path + ".part";
  if (!std::filesystem::is_directory(path, error) && std::ofstream(draft) &&
      std::filesystem::remove(draft, error))
    return true;
  std::fprintf(stderr, "Cannot save to %s: no file can be written there.\n", path.c_str());
  return false;
}

/// It writes beside the file and then renames, so that a crash of the program leaves the last save whole.
inline bool write_match(const Match& match, const std::string& path) {
  const Bytes bytes = match.save();
  const std::string draft = path + ".part";
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
  file.close();
  std::error_code error;
  if (file) std::filesystem::rename(draft, path, error);
  if (file && !error) return true;
  std::fprintf(stderr, "Cannot save to %s: %s.\n", path.c_str(),
               error ? error.message().c_str() : "it cannot be written");
  std::filesystem::remove(draft, error);
  return false;
}

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_MATCH_FILE_HPP
