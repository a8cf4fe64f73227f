// Prints the protocol as one JSON object: its version, both descriptions, and every C++ message.
// typescript.js makes the browser's types from it, and a test holds its parts to each other.
#include <cstdio>
#include <cstdlib>
#include <utility>

#include <boost/core/demangle.hpp>
#include <boost/describe/bases.hpp>
#include <boost/mp11/list.hpp>

#include "sebaris/protocol/descriptions.hpp"
#include "sebaris/protocol/socket.hpp"
#include "sebaris/protocol/version.hpp"

namespace sebaris::protocol {
namespace {

struct FieldShape {
    std::string name;
    /// From the outside in: any of `optional` and `array`, and last the type of the value.
    std::vector<std::string> type;
    /// An enumeration's.
    std::vector<std::string> values;
    /// An integer's.
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
};
SEBARIS_FIELDS(FieldShape, (), (name, type, values, least, most))

struct StructShape {
    /// Such as `Clocks` or `command::Move`.
    std::string name;
    /// A socket message's.
    std::optional<std::string> type;
    std::vector<std::string> bases;
    /// With those of its bases.
    std::vector<FieldShape> fields;
};
SEBARIS_FIELDS(StructShape, (), (name, type, bases, fields))

std::vector<StructShape>& noted_structs() {
    static std::vector<StructShape> structs;
    return structs;
}

template <typename T>
std::string name_in_protocol() {
    return boost::core::demangle(typeid(T).name())
        .substr(std::string_view("sebaris::protocol::").size());
}

template <typename T>
void describe_type(FieldShape& field) {
    if constexpr (std::same_as<T, bool>) {
        field.type.emplace_back("boolean");
    } else if constexpr (std::integral<T>) {
        field.type.emplace_back("integer");
        field.least = std::numeric_limits<T>::min();
        field.most = std::numeric_limits<T>::max();
    } else if constexpr (std::same_as<T, double>) {
        field.type.emplace_back("number");
    } else if constexpr (Named<T>) {
        field.type.emplace_back("enum");
        field.values.assign(names_of(T{}).begin(), names_of(T{}).end());
    } else if constexpr (std::same_as<T, std::string>) {
        field.type.emplace_back("string");
    } else if constexpr (std::same_as<T, CommandId>) {
        field.type.emplace_back("CommandId");
    } else if constexpr (std::same_as<T, Point> || std::same_as<T, Move>) {
        field.type.emplace_back(std::same_as<T, Point> ? "Point" : "Move");
    } else if constexpr (HasFields<T>) {
        field.type.push_back(name_in_protocol<T>());
    } else {
        field.type.emplace_back(Optional<T> ? "optional" : "array");
        describe_type<typename T::value_type>(field);
    }
}

/// Stands for any one member in a struct's braces. It is never evaluated.
struct AnyMember {
    template <typename T>
    operator T&() const&& {  // NOLINT(*-explicit-*)
        std::abort();
    }
};

template <typename T, std::size_t... index>
constexpr bool takes_members(std::index_sequence<index...> /*count*/) {
    return requires { T{(void(index), AnyMember{})...}; };
}

template <typename T>
bool note_struct() {
    using Bases = boost::describe::describe_bases<T, boost::describe::mod_public>;
    using Own = boost::describe::describe_members<T, boost::describe::mod_public>;
    constexpr std::size_t listed =
        boost::mp11::mp_size<Bases>::value + boost::mp11::mp_size<Own>::value;
    static_assert(takes_members<T>(std::make_index_sequence<listed>()) &&
                      !takes_members<T>(std::make_index_sequence<listed + 1>()),
                  "SEBARIS_FIELDS must list all of a struct's bases and fields");

    StructShape shape{.name = name_in_protocol<T>()};
    if constexpr (SocketMessage<T>) shape.type = T::type;

    boost::mp11::mp_for_each<Bases>([&]<typename Base>(Base) {
        shape.bases.push_back(name_in_protocol<typename Base::type>());
    });

    const T sample{};
    for_each_field(sample, [&]<typename Field>(const char* name, const Field&) {
        describe_type<Field>(shape.fields.emplace_back(FieldShape{.name = name}));
    });

    noted_structs().push_back(std::move(shape));
    return true;
}

}  // namespace
}  // namespace sebaris::protocol

// From here on, listing a struct's fields also notes the struct.
#undef SEBARIS_FIELDS
// NOLINTNEXTLINE(*-macro-*)
#define SEBARIS_FIELDS(Struct, bases, fields)    \
    BOOST_DESCRIBE_STRUCT(Struct, bases, fields) \
    const bool is_noted_##Struct = note_struct<Struct>();

#include "every_message.hpp"

int main() {
    namespace protocol = sebaris::protocol;

    protocol::Writer writer(protocol::Nulls::left_out);
    writer.field("version", protocol::current_version);
    writer.field("openapi", protocol::openapi_json());
    writer.field("asyncapi", protocol::asyncapi_json());
    writer.field("structs", protocol::noted_structs());
    return std::puts(std::move(writer).finish().c_str()) < 0 ? 1 : 0;
}
