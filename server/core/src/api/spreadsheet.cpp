#include "sebaris/core/api/spreadsheet.hpp"

#include "sebaris/domain/text.hpp"
#include "sebaris/protocol/json.hpp"

namespace sebaris::server {
namespace {

SEBARIS_ENUM(Separator, comma, semicolon)
using protocol::names_of;  // NOLINT(misc-unused-using-decls): found by argument

}  // namespace

SheetStyle sheet_style(QueryReader& query, const Headings& headings) {
    const bool has_commas = query.choice("separator", Separator::comma) == Separator::comma;
    const auto found = headings.find(domain::folded(query.text("language").value_or("")));
    return {.headings = found == headings.end() ? headings.at("en") : found->second,
            .separator = has_commas ? ',' : ';'};
}

}  // namespace sebaris::server
