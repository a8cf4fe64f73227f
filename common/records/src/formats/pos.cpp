// RenLib's `.pos`: a count, and then a byte for each move.
#include "../draft.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

constexpr int pos_row_stride = 15;
constexpr unsigned char pos_pass = 0xF0;

}  // namespace

bool could_be_pos(std::string_view bytes) {
    return !bytes.empty() && static_cast<unsigned char>(bytes.front()) == bytes.size() - 1;
}

void read_pos(std::string_view bytes, Findings& findings) {
    Draft draft;
    for (const char byte : bytes.substr(1)) {
        const auto index = static_cast<unsigned char>(byte);
        const auto point = point_from_top(index % pos_row_stride, index / pos_row_stride, {});
        if (index == pos_pass) {
            draft.play(Move::pass(), {});
        } else {
            draft.play(point,
                       {point ? to_string(*point) : "move " + std::to_string(draft.ply() + 1)});
        }
    }
    findings.add(std::move(draft).finish());
}

}  // namespace sebaris::records
