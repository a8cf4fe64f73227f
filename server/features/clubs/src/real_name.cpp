#include "sebaris/clubs/real_name.hpp"

#include "sebaris/domain/text.hpp"

namespace sebaris::server::clubs {

bool is_real_name(std::string_view text) {
    const auto has_only = [&](const char* signs) {
        return text.find_first_not_of(signs) == std::string_view::npos;
    };
    const bool is_number = has_only("0123456789 .,:;/()-");
    const bool is_rule = has_only(" .-_=+*~`|?'\"");
    return !is_number && !is_rule && !text.starts_with('#') &&
           domain::is_one_line(text, real_name_characters);
}

}  // namespace sebaris::server::clubs
