// RenLib's two binary formats: the tree in a `.lib`, and the single line in a `.pos`.
#include "../draft.hpp"
#include "formats.hpp"

namespace sebaris::records {
namespace {

constexpr std::string_view lib_signature = "\xFFRenLib\xFF";
constexpr std::size_t header_bytes = 20;
constexpr unsigned newest_major_version = 3;

constexpr unsigned has_more_flags = 0x01;
constexpr unsigned is_no_move = 0x02;
constexpr unsigned has_comment = 0x08 | 0x20;
constexpr unsigned is_leaf = 0x40;
constexpr unsigned has_sibling = 0x80;
constexpr unsigned has_board_text = 0x0100;

constexpr int lib_row_stride = 16;
constexpr int pos_row_stride = 15;
constexpr unsigned char pos_pass = 0xF0;

/// Everything in a library comes two bytes at a time.
struct Pair {
    unsigned char first;
    unsigned char second;
};

std::optional<Pair> take_pair(std::string_view& bytes) {
    if (bytes.size() < 2) return std::nullopt;

    const Pair pair{static_cast<unsigned char>(bytes[0]), static_cast<unsigned char>(bytes[1])};
    bytes.remove_prefix(2);
    return pair;
}

/// Returns whether the string had an end.
bool skip_string(std::string_view& bytes) {
    auto pair = take_pair(bytes);
    while (pair && pair->first != 0 && pair->second != 0) {
        pair = take_pair(bytes);
    }
    return pair.has_value();
}

struct Node {
    /// 0 for the root or a pass.
    int point;
    unsigned flags;
};

std::optional<Node> take_node(std::string_view& bytes) {
    const auto pair = take_pair(bytes);
    if (!pair) return std::nullopt;

    Node node{.point = pair->first, .flags = pair->second};
    if ((node.flags & has_more_flags) != 0) {
        const auto more = take_pair(bytes);
        if (!more) return std::nullopt;
        node.flags |= unsigned{more->second} << 8;
    }
    for (const unsigned has_string : {has_comment, has_board_text}) {
        const bool is_cut = (node.flags & has_string) != 0 && !skip_string(bytes);
        if (is_cut && (node.flags & is_leaf) == 0) return std::nullopt;
    }
    return node;
}

void play_index(Draft& draft, int index, int stride) {
    const auto point = point_from_top(index % stride, index / stride, BoardSize());
    draft.play(point, {point ? to_string(*point) : "move " + std::to_string(draft.ply() + 1)});
}

}  // namespace

bool is_renlib(std::string_view bytes) {
    return bytes.starts_with(lib_signature);
}

/// The tree is in preorder, so its main line is the nodes up to the first leaf. The file's last
/// node need not be marked as one.
void read_renlib(std::string_view bytes, Findings& findings) {
    if (bytes.size() < header_bytes) return findings.add(problem(Cause::cut_short, 0));

    const unsigned version = static_cast<unsigned char>(bytes[lib_signature.size()]);
    if (version > newest_major_version) {
        return findings.give_up(problem(Cause::newer_version, 0, std::to_string(version)));
    }

    bytes.remove_prefix(header_bytes);
    if (bytes.empty()) return;

    Draft draft;
    unsigned all_flags = 0;
    for (bool is_root = true; (all_flags & is_leaf) == 0; is_root = false) {
        if (bytes.empty() && (all_flags & has_sibling) == 0) break;

        const auto node = take_node(bytes);
        if (!node) return findings.add(problem(Cause::cut_short, 0));

        all_flags |= node->flags;
        if ((node->flags & is_no_move) != 0) continue;
        if (node->point != 0) play_index(draft, node->point - 1, lib_row_stride);
        if (node->point == 0 && !is_root) draft.play(Move::pass(), {});
    }

    if ((all_flags & has_sibling) != 0) findings.warn(problem(Cause::variations_left_out, 0));
    findings.add(std::move(draft).finish());
}

bool could_be_pos(std::string_view bytes) {
    return !bytes.empty() && static_cast<unsigned char>(bytes.front()) == bytes.size() - 1;
}

void read_pos(std::string_view bytes, Findings& findings) {
    Draft draft;
    for (const char byte : bytes.substr(1)) {
        const auto index = static_cast<unsigned char>(byte);
        if (index == pos_pass) {
            draft.play(Move::pass(), {});
        } else {
            play_index(draft, index, pos_row_stride);
        }
    }
    findings.add(std::move(draft).finish());
}

}  // namespace sebaris::records
