#include "sebaris/records/write.hpp"

#include <array>

#include "formats/formats.hpp"

namespace sebaris::records {

Names names_of(Output) {
    static constexpr auto names =
        std::to_array<std::string_view>({"moves", "sgf", "psq", "rif", "renlib"});
    return names;
}

std::string write(std::span<const Record> games, Output output) {
    switch (output) {
        case Output::sgf: return write_sgf(games);
        case Output::psq: return write_psq(games);
        case Output::rif: return write_rif(games);
        case Output::renlib: return write_renlib(games);
        case Output::moves: break;
    }
    return write_moves(games);
}

}  // namespace sebaris::records
