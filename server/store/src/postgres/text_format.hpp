// Values as PostgreSQL reads them in text.
#pragma once

#include "sebaris/core/sql/value.hpp"

namespace sebaris::server::store {

/// None for null. PostgreSQL holds no NUL and nothing but UTF-8, so other bytes of a text become
/// U+FFFD: a name or an id with them is then just not found.
std::optional<std::string> as_text(const Value& value);

}  // namespace sebaris::server::store
