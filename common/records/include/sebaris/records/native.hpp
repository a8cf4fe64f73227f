// The platform outside the browser: iconv and pugixml.
#pragma once

#include "sebaris/records/platform.hpp"

namespace sebaris::records {

// Both throw `std::bad_alloc` when memory runs out, which is no fault of the file.
std::optional<std::string> decode_with_iconv(std::string_view bytes, std::string_view encoding);
std::optional<XmlFault> parse_with_pugixml(std::string_view document, const XmlVisitor& visit);

inline Platform native_platform() {
    return {.decode = decode_with_iconv, .parse_xml = parse_with_pugixml};
}

}  // namespace sebaris::records
