// The API's two descriptions, as the server publishes them.
#pragma once

#include <string_view>

namespace sebaris::protocol {

// Each is put together at its first use, and lasts as long as the program.
std::string_view openapi_json();
std::string_view asyncapi_json();

}  // namespace sebaris::protocol
