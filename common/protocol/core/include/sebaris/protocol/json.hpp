// The bodies of REST requests and answers, to and from JSON.
#pragma once

#include "sebaris/protocol/json/reader.hpp"
#include "sebaris/protocol/json/writer.hpp"

namespace sebaris::protocol {

std::string to_json(const HasFields auto& body) {
    Writer writer(Nulls::written);
    writer.fields(body);
    return std::move(writer).finish();
}

/// Ignores fields that it does not know. A null field is the same as a missing one.
template <HasFields Body>
Result<Body, Malformed> from_json(std::string_view json,
                                  BadEntries bad_entries = BadEntries::refused) {
    const auto document = JsonDocument::parse(json);
    if (!document) return document.error();
    return Reader::read<Body>(document->root(), bad_entries);
}

/// Reads a server's answer as a client should, without the entries of lists that it cannot read.
template <HasFields Body>
Result<Body, Malformed> decode_answer(std::string_view json) {
    return from_json<Body>(json, BadEntries::left_out);
}

}  // namespace sebaris::protocol
