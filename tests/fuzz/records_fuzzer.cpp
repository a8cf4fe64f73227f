// Reads any bytes as a record file, and then writes and reads again what that gave.
#include <cstdlib>

#include "sebaris/records/native.hpp"
#include "sebaris/records/write.hpp"

namespace sebaris::records {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

/// Only SGF and RIF hold everything, and only SGF tells set-up stones from moves.
Record kept_by(Output output, Record game) {
    if (output != Output::sgf) game.setup_plies = 0;
    if (output == Output::psq) game.event = game.date = "";
    return game;
}

void check_round_trip(Record game) {
    require(!write({&game, 1}, Output::moves).empty());
    game.misplays.clear();

    for (const Output output : {Output::sgf, Output::psq, Output::rif, Output::moves}) {
        if (output == Output::moves && game.moves.empty()) continue;

        const auto again = read(write({&game, 1}, output), native_platform());
        require(again && again->errors.empty() && again->games.size() == 1);
        require(again->games[0].moves == game.moves);
        require(output == Output::moves || again->games[0] == kept_by(output, game));
    }
}

std::optional<Format> chosen_format() {
    const char* name = std::getenv("SEBARIS_FUZZ_FORMAT");
    return name ? from_name<Format>(name) : std::nullopt;
}

/// Returns whether the input is of the chosen format, and so worth mutating.
bool check(std::string_view bytes) {
    static const auto chosen = chosen_format();

    const auto reading = read(bytes, native_platform());
    if (!reading) {
        require(!to_json(reading.error()).empty());
        return !chosen;
    }
    if (chosen && chosen != reading->format) return false;

    require(!to_json(*reading).empty());
    if (!reading->games.empty()) check_round_trip(reading->games.back());
    return true;
}

}  // namespace
}  // namespace sebaris::records

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return sebaris::records::check({reinterpret_cast<const char*>(data), size}) ? 0 : -1;
}
