// The layout of a RenLib library. After its header come the nodes, parents first. Each is a point,
// flags, and then perhaps more flags, a comment and a board text. All of them take an even number
// of bytes.
#pragma once

#include <cstddef>
#include <string_view>

namespace sebaris::records::renlib {

constexpr std::string_view signature = "\xFFRenLib\xFF";
constexpr std::size_t header_bytes = 20;
constexpr char major_version = 3;
constexpr char minor_version = 4;

constexpr unsigned has_more_flags = 0x01;
/// The node only carries a board text.
constexpr unsigned is_no_move = 0x02;
constexpr unsigned is_start = 0x04;
constexpr unsigned has_comment = 0x08;
constexpr unsigned is_marked = 0x10;
constexpr unsigned has_old_comment = 0x20;
constexpr unsigned is_leaf = 0x40;
constexpr unsigned has_sibling = 0x80;
/// A label on the node's point, which shows in the position before it.
constexpr unsigned has_board_text = 0x0100;

/// A point is `1 + row_stride * row from the top + column`, and 0 is the root or a pass.
constexpr int row_stride = 16;
/// Stands between a comment's title and its text.
constexpr char after_title = '\b';

}  // namespace sebaris::records::renlib
