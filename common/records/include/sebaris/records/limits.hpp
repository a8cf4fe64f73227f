// How much a record file may hold.
#pragma once

#include <cstddef>

namespace sebaris::records::limits {

constexpr std::size_t file_mebibytes = 128;
constexpr std::size_t file_bytes = file_mebibytes << 20;

/// Good and bad together.
constexpr std::size_t games = 1'000'000;

/// Further ones are dropped.
constexpr std::size_t warnings = games;

/// Enough for a pass beside every stone of the largest board.
constexpr std::size_t plies = 1'000;

/// Of all the games together. Only SGF's rectangles can set up more stones than a file has bytes.
constexpr std::size_t all_plies = file_bytes / 2;

/// A line of a move string.
constexpr std::size_t line_kibibytes = 64;
constexpr std::size_t line_bytes = line_kibibytes << 10;

/// An XML parser keeps each of these in many times the bytes that the file spends on it.
constexpr std::size_t xml_elements = 3'000'000;
constexpr std::size_t xml_attributes = 10'000'000;

/// SGF variations or XML elements inside one another.
constexpr std::size_t nesting = 2'000;

/// A tree is cut after so many nodes. In SGF each label, mark and comment counts as one too.
constexpr std::size_t nodes = 5'000'000;

/// A longer comment is cut, with a warning.
constexpr std::size_t comment_kibibytes = 64;
constexpr std::size_t comment_bytes = comment_kibibytes << 10;

/// A longer label, name, event or date is cut, as is a longer quotation in a problem.
constexpr std::size_t label_bytes = 64;
constexpr std::size_t name_bytes = 256;
constexpr std::size_t quote_bytes = 40;

}  // namespace sebaris::records::limits
