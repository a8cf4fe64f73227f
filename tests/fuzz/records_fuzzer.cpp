// Reads any bytes as a record file, and then writes and reads again what that gave.
#include <cstdlib>

#include "sebaris/records/native.hpp"
#include "sebaris/records/write.hpp"

namespace sebaris::records {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

Record read_back(const Record& game, Output output) {
    const auto again = read(write({&game, 1}, output), native_platform());
    require(again && again->errors.empty() && again->games.size() == 1);
    return again->games[0];
}

/// A format may lose something, but then it warns, and loses nothing more the second time.
void check_round_trip(Record game) {
    require(!write({&game, 1}, Output::moves).empty());
    game.misplays.clear();

    for (const Output output : values_of<Output>()) {
        if (output == Output::moves && game.moves.empty()) continue;
        if (output == Output::renlib && game.size != BoardSize()) continue;

        const Record again = read_back(game, output);
        require(output == Output::renlib || again.moves == game.moves);
        require(output != Output::sgf || tree_of(again) == tree_of(game));
        require(output == Output::moves || read_back(again, output) == again);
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
