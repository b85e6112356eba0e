#include "examples/land_grab/options.hpp"

#include <string>
#include <string_view>

#include "tests/support/catch.hpp"

using namespace land_grab;

TEST_CASE("land_grab: a person gets a seat beside the bots only in a local window") {
  CHECK(read_options({}).setup.seats == 16);
  CHECK(read_options({"--headless"}).setup.seats == 15);
  CHECK(read_options({"--serve", "--bots", "100"}).setup.seats == 100);
  const Options options = read_options(
      {"--screenshot", "a.bmp", "--bots", "9999", "--ticks", "5", "--seed", "18446744073709551615"});
  CHECK(options.error.empty());
  CHECK(options.screenshot == "a.bmp");
  CHECK(options.setup.seats == 9999);
  CHECK(options.setup.ticks == 5);
  CHECK(options.setup.seed == 18446744073709551615U);
}

TEST_CASE("land_grab: --rocks may stand alone") {
  CHECK(read_options({"--rocks", "--bots", "20", "--zone"}).setup.rocks == 13);
  CHECK(read_options({"--rocks", "2"}).setup.rocks == 2);
  CHECK(read_options({}).setup.rocks == 0);
}

TEST_CASE("land_grab: an address is on loopback unless it names a host") {
  const auto served = [](std::string_view text) {
    const Address address = read_options({"--serve", text}).serve.value();
    return address.host + " " + std::to_string(address.port);
  };
  CHECK(served("--zone") == "127.0.0.1 27460");
  CHECK(served("4000") == "127.0.0.1 4000");
  CHECK(served(":0") == "127.0.0.1 0");
  CHECK(served("localhost") == "localhost 27460");
  CHECK(served("0.0.0.0:4000") == "0.0.0.0 4000");
}

TEST_CASE("land_grab: a bad flag is named") {
  CHECK(read_options({"--bots", "10000"}).error == "Cannot use '--bots 10000'.");
  CHECK(read_options({"--ticks", "-1"}).error == "Cannot use '--ticks -1'.");
  CHECK(read_options({"--serve", "65536"}).error == "Cannot use '--serve 65536'.");
  CHECK(read_options({"--join", "localhost:0"}).error == "Cannot use '--join localhost:0'.");
  CHECK(read_options({"--loss", "5"}).error == "--loss needs --join.");
  CHECK(read_options({"--join", "--serve"}).error == "--serve cannot go with --join.");
  CHECK(read_options({"--resume", "a", "--zone"}).error.find("--zone sets up a new round") == 0);
}
