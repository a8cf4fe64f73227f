// What the words in a roster's cell say of it, in English, Malay and Chinese.
#pragma once

#include <cstdint>
#include <string_view>

namespace sebaris::server::clubs {

/// What a column holds, by its heading.
enum class Heading : std::uint8_t {
    other,
    /// `Murid` or `Student`: the names, unless another column has them.
    pupil,
    full_name,
    first_name,
    middle_name,
    last_name,
};

Heading heading_of(std::string_view cell);

bool begins_with_digit(std::string_view cell);

/// As `Senarai Kelas 4 Amanah` does.
bool looks_like_title(std::string_view cell);
/// As `Jumlah: 30` does.
bool looks_like_total(std::string_view cell);
/// The heading or the count of a part of the class: `PEREMPUAN`, `Boys: 14`, `Jumlah murid`.
bool looks_like_group(std::string_view cell);
/// A running number, an identity number, a class such as `4A`, an e-mail address or a sex.
bool looks_like_detail(std::string_view cell);

}  // namespace sebaris::server::clubs
