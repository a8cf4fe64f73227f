// How a request wants a table as CSV.
#pragma once

#include <map>

#include "sebaris/core/api/query_reader.hpp"

namespace sebaris::server {

/// By language tag, in lower case. English is always there.
using Headings = std::map<std::string, std::vector<std::string>>;

struct SheetStyle {
    std::vector<std::string> headings;
    char separator = ',';
};

/// Reads `separator` and `language`. A language that has no headings gets the English ones.
SheetStyle sheet_style(QueryReader& query, const Headings& headings);

}  // namespace sebaris::server
