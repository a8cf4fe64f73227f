#include "checking.hpp"

#include "sebaris/records/native.hpp"
#include "sebaris/records/read.hpp"

namespace sebaris::server::studies {
namespace {

/// Whether a reader of the study would get less than was sent.
bool loses_something(const records::Problem& warning) {
    using enum records::Cause;
    return warning.cause == variation_cut || warning.cause == tree_cut ||
           warning.cause == comment_cut || warning.cause == ends_early;
}

}  // namespace

Result<std::int64_t, std::string> count_nodes(std::string_view text) {
    if (records::decode_with_iconv(text, "utf-8") != text) return std::string("it is not UTF-8");

    const auto reading = records::read(text, records::native_platform(), "utf-8");
    if (!reading) return to_string(reading.error());
    if (reading->format != records::Format::sgf) return std::string("it is not SGF");
    if (!reading->errors.empty()) return to_string(reading->errors.front());
    if (reading->games.size() > 1) return std::string("it has more than one game");

    for (const records::Problem& warning : reading->warnings) {
        if (loses_something(warning)) return to_string(warning);
    }

    const records::Record& record = reading->games.front();
    return static_cast<std::int64_t>(record.tree ? record.tree->size() - 1 : record.moves.size());
}

}  // namespace sebaris::server::studies
