#include "sebaris/protocol/socket.hpp"

namespace sebaris::protocol {
namespace {

// The id is read apart from the type, so that the refusal of a bad type can repeat it.
struct IdField {
    CommandId id;
};
SEBARIS_FIELDS(IdField, (), (id))

struct TypeField {
    std::string type;
};
SEBARIS_FIELDS(TypeField, (), (type))

template <typename Field>
Result<Field, Malformed> field_of(const JsonDocument& document) {
    return Reader::read<Field>(document.root(), BadEntries::refused);
}

}  // namespace

Result<Envelope, BadCommand> Envelope::open(std::string_view json) {
    auto document = JsonDocument::parse(json);
    if (!document) return BadCommand{.cause = document.error().cause};

    auto field = field_of<IdField>(*document);
    if (!field) return BadCommand{.cause = field.error().cause};
    if (std::holds_alternative<std::monostate>(field->id)) {
        return BadCommand{.cause = R"("id" is missing; it must be a string or an integer)"};
    }

    const auto type = field_of<TypeField>(*document);
    if (!type) return BadCommand{field->id, type.error().cause};
    return Envelope(std::move(*document), std::move(field->id));
}

std::string_view Envelope::type() const {
    return document_.root().member("type").text();
}

BadCommand Envelope::unknown_type() const {
    return {id_, R"("type" names no command of this server)"};
}

Result<EventEnvelope, Malformed> EventEnvelope::open(std::string_view json) {
    auto document = JsonDocument::parse(json);
    if (!document) return document.error();

    const auto type = field_of<TypeField>(*document);
    if (!type) return type.error();
    return EventEnvelope(std::move(*document));
}

std::string_view EventEnvelope::type() const {
    return document_.root().member("type").text();
}

}  // namespace sebaris::protocol
