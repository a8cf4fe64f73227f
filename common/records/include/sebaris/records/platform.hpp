// The two jobs that reading leaves to the platform: decoding text and XML syntax.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sebaris::records {

/// Turns `bytes` into UTF-8, with U+FFFD for what is not valid in the encoding, whose name is in
/// lower case, such as `utf-16le`. Returns nothing if it does not know that name.
using Decoder =
    std::function<std::optional<std::string>(std::string_view bytes, std::string_view encoding)>;

struct XmlAttribute {
    std::string_view name;
    std::string_view value;
};

/// Valid only during the visit. References such as `&amp;` are already resolved.
struct XmlElement {
    std::string_view name;
    std::span<const XmlAttribute> attributes;
    /// All the text directly inside it.
    std::string_view text;
    /// 0 for the root.
    std::size_t depth = 0;
    /// In bytes from the start of the document, if the parser can tell.
    std::optional<std::size_t> offset;
};

struct XmlFault {
    std::optional<std::size_t> offset;
};

/// Returns whether it wants the next element.
using XmlVisitor = std::function<bool(const XmlElement&)>;

/// Visits the elements of `document` in the order in which they open. The document is UTF-8,
/// whatever it declares. One that is not well formed is a fault, and nothing of it is visited.
using XmlParser =
    std::function<std::optional<XmlFault>(std::string_view document, const XmlVisitor& visit)>;

struct Platform {
    Decoder decode;
    XmlParser parse_xml;
    /// For showing progress. Hears of each game, good or bad, how many the file has had so far.
    void (*on_game)(std::size_t count) = nullptr;
};

}  // namespace sebaris::records
