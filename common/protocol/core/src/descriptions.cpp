// Puts the two descriptions together from the features' parts. ../../README.md gives their format.
#include "sebaris/protocol/descriptions.hpp"

#include <cctype>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace sebaris::protocol {

/// `{"FEATURE/NAME.json": content, …}`, from the build.
std::string_view description_parts();

namespace {

/// Keeps keys in the order written, which is the order that readers see.
using Tree = nlohmann::ordered_json;

constexpr std::string_view schema_prefix = "#/components/schemas/";

/// Of a part that states no `order`.
constexpr int usual_order = 100;

Tree reference_to(std::string_view prefix, const std::string& name) {
    return {{"$ref", std::string(prefix) + name}};
}

/// `no_such_game` becomes `noSuchGame`.
std::string camel_case(const std::string& name) {
    std::string joined;
    char before = ' ';
    for (const char c : name) {
        if (c != '_') joined += before == '_' ? static_cast<char>(std::toupper(c)) : c;
        before = c;
    }
    return joined;
}

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

/// Objects gain members and arrays gain elements. Nothing may be defined twice.
void merge_into(Tree& whole, const Tree& part, const std::string& path = "") {
    if (whole.is_null()) {
        whole = part;
    } else if (whole.is_array() && part.is_array()) {
        whole.insert(whole.end(), part.begin(), part.end());
    } else if (whole.is_object() && part.is_object()) {
        for (const auto& [key, value] : part.items()) {
            merge_into(whole[key], value, std::string(path).append("/").append(key));
        }
    } else {
        throw std::logic_error("the API's descriptions define " + path + " twice");
    }
}

/// Every feature's file of that name as one, from the lowest `order` to the highest.
Tree merged(const Tree& parts, const std::string& file) {
    std::multimap<int, Tree> in_order;
    for (const auto& [path, part] : parts.items()) {
        if (path.ends_with('/' + file)) in_order.emplace(part.value("order", usual_order), part);
    }

    Tree whole;
    for (auto& [order, part] : in_order) {
        part.erase("order");
        merge_into(whole, part);
    }
    return whole;
}

/// Notes the schemas that `node` refers to, directly or through others.
void note_schemas(const Tree& node, const Tree& schemas, std::set<std::string>& used) {
    if (!node.is_structured()) return;
    for (const Tree& child : node) {
        note_schemas(child, schemas, used);
    }

    if (!node.contains("$ref")) return;
    const std::string target = node.at("$ref");
    if (!target.starts_with(schema_prefix)) return;

    const std::string name = target.substr(schema_prefix.size());
    if (used.insert(name).second) note_schemas(schemas.at(name), schemas, used);
}

/// The document as text, with the shared schemas that it needs to stand by itself.
std::string published(Tree document, const Tree& schemas) {
    std::set<std::string> used;
    note_schemas(document, schemas, used);

    for (const auto& [name, schema] : schemas.items()) {
        if (used.contains(name)) document["components"]["schemas"][name] = schema;
    }
    return document.dump(2) + '\n';
}

// OpenAPI

/// Adds the response that stands for `codes`, which share a status, and refers to it.
Tree add_response(Tree& components, const std::vector<std::string>& codes, const Tree& refusals) {
    std::string name;
    std::string description;
    Tree examples;
    Tree response = {{"description", ""}};

    for (const std::string& code : codes) {
        const Tree& refusal = refusals.at(code);
        name.append(name.empty() ? "" : "Or").append(capitalised(camel_case(code)));
        description.append(description.empty() ? "`" : " `").append(code).append("`: ");
        description.append(refusal.at("cause")).append(".");
        examples[code] = reference_to("#/components/examples/", code);
        if (refusal.contains("headers")) response["headers"].update(refusal.at("headers"));
    }

    response["description"] = description;
    response["content"]["application/problem+json"] = {
        {"schema", reference_to(schema_prefix, "Problem")}, {"examples", examples}};
    components["responses"][name] = response;
    return reference_to("#/components/responses/", name);
}

void add_refusal(Tree& components, const std::string& code, const Tree& refusals) {
    const Tree& refusal = refusals.at(code);
    const Tree problem = {{"type", "about:blank"},
                          {"title", refusal.at("title")},
                          {"status", refusal.at("status")},
                          {"code", code},
                          {"detail", refusal.at("detail")}};

    components["examples"][code] = {{"summary", capitalised(refusal.at("cause"))},
                                    {"value", problem}};
    add_response(components, {code}, refusals);
}

/// Gives a route under `/api/v1` the parameter and the refusals that all such routes have.
void add_common_parts(Tree& route) {
    route["parameters"].push_back(reference_to("#/components/parameters/", "Protocol"));

    Tree& codes = route["refusals"];
    merge_into(codes, {"bad_request", "rate_limited", "internal", "busy"});
    if (!route.at("security").empty()) codes.push_back("unauthorized");
    if (!route.contains("x-entrance")) {
        codes.push_back("members_only");
        if (!route.at("security").empty()) codes.push_back("guests_off");
    }
    if (route.contains("requestBody")) codes.push_back("too_large");
}

/// Replaces the route's list of refusals with a response for each of their statuses.
void expand_refusals(Tree& route, Tree& components, const Tree& refusals) {
    std::map<int, std::vector<std::string>> by_status;
    for (const std::string code : route.value("refusals", Tree::array())) {
        by_status[refusals.at(code).at("status")].push_back(code);
    }
    route.erase("refusals");

    std::map<std::string, Tree> responses = route.at("responses");
    for (const auto& [status, codes] : by_status) {
        merge_into(responses[std::to_string(status)], add_response(components, codes, refusals));
    }
    route["responses"] = responses;
}

std::string make_openapi(const Tree& parts) {
    Tree schemas = merged(parts, "schemas.json");
    Tree routes = merged(parts, "routes.json");
    const Tree refusals = routes.at("refusals");
    routes.erase("refusals");

    Tree document = parts.at("core/openapi.json");
    merge_into(document, routes);
    Tree& components = document.at("components");

    for (const auto& [code, refusal] : refusals.items()) {
        add_refusal(components, code, refusals);
        schemas["Problem"]["properties"]["code"]["x-extensible-enum"].push_back(code);
    }

    for (Tree& path : document.at("paths")) {
        for (Tree& route : path) {
            if (!route.contains("responses")) continue;
            if (!path.contains("servers")) add_common_parts(route);
            expand_refusals(route, components, refusals);
        }
    }
    return published(std::move(document), schemas);
}

// AsyncAPI

/// Commands and answers have an `id`, and events have none.
enum class HasId : bool { no, yes };

Tree payload_of(const std::string& type, const Tree& part, HasId has_id) {
    Tree own = {{"type", "object"}, {"required", {"type"}}};
    own["properties"]["type"] = {{"type", "string"}, {"const", type}};
    if (has_id == HasId::yes) {
        own["required"].push_back("id");
        own["properties"]["id"] = reference_to(schema_prefix, "CommandId");
    }
    merge_into(own["required"], part.value("required", Tree::array()));
    merge_into(own["properties"], part.value("properties", Tree::object()));
    if (!part.contains("includes")) return own;

    Tree whole = {{"type", "object"}, {"allOf", Tree::array({own})}};
    for (const std::string name : part.at("includes")) {
        whole["allOf"].push_back(reference_to(schema_prefix, name));
    }
    return whole;
}

Tree message_of(const std::string& type, const Tree& part, HasId has_id) {
    Tree message = {{"name", type}, {"summary", part.at("summary")}};
    Tree example = {{"type", type}};
    if (has_id == HasId::yes) {
        message["correlationId"] = reference_to("#/components/correlationIds/", "command");
        example["id"] = 1;
    } else {
        message["description"] = part.at("description");
    }

    merge_into(example, part.value("example", Tree::object()));
    message["payload"] = payload_of(type, part, has_id);
    message["examples"].push_back({{"payload", example}});
    return message;
}

Tree on_socket(const std::string& message) {
    return reference_to("#/channels/socket/messages/", message);
}

Tree operation_of(const char* action, const Tree& part) {
    return {{"action", action},
            {"channel", reference_to("#/channels/", "socket")},
            {"summary", part.at("summary")},
            {"description", part.at("description")},
            {"messages", Tree::array()}};
}

void add_command(Tree& document, const std::string& type, const Tree& command) {
    const std::string key = camel_case(type) + "Command";
    document["components"]["messages"][key] = message_of(type, command, HasId::yes);

    Tree operation = operation_of("receive", command);
    operation["messages"].push_back(on_socket(key));
    operation["reply"] = {
        {"channel", reference_to("#/channels/", "socket")},
        {"messages", Tree::array({on_socket(command.value("answer", "ok")), on_socket("error")})}};
    operation["x-error-codes"] = command.value("refusals", Tree::array());
    document["operations"][camel_case(type)] = operation;
}

void add_event(Tree& document, const std::string& type, const Tree& event) {
    const std::string key = camel_case(type) + "Event";
    document["components"]["messages"][key] = message_of(type, event, HasId::no);

    const std::string group = event.at("group");
    document["operations"].at(group)["messages"].push_back(on_socket(key));
}

/// The description of `error` ends in a table, which gains a row for each code.
void add_error_codes(Tree& error, const Tree& refusals) {
    auto& table = error.at("description").get_ref<std::string&>();
    for (const auto& [code, cause] : refusals.items()) {
        table.append("\n| `").append(code).append("` | ").append(cause).append(" |");
        error["payload"]["properties"]["code"]["x-extensible-enum"].push_back(code);
    }
}

std::string make_asyncapi(const Tree& parts) {
    const Tree socket = merged(parts, "socket.json");
    Tree document = parts.at("core/asyncapi.json");
    add_error_codes(document["components"]["messages"].at("error"), socket.at("refusals"));

    for (const auto& [type, command] : socket.at("commands").items()) {
        add_command(document, type, command);
    }
    for (const auto& [key, answer] : socket.at("answers").items()) {
        document["components"]["messages"][key] = message_of("ok", answer, HasId::yes);
    }
    for (const auto& [name, group] : socket.at("groups").items()) {
        document["operations"][name] = operation_of("send", group);
    }
    for (const auto& [type, event] : socket.at("events").items()) {
        add_event(document, type, event);
    }

    for (const auto& [key, message] : document["components"]["messages"].items()) {
        document["channels"]["socket"]["messages"][key] =
            reference_to("#/components/messages/", key);
    }
    return published(std::move(document), merged(parts, "schemas.json"));
}

}  // namespace

std::string_view openapi_json() {
    static const std::string text = make_openapi(Tree::parse(description_parts()));
    return text;
}

std::string_view asyncapi_json() {
    static const std::string text = make_asyncapi(Tree::parse(description_parts()));
    return text;
}

}  // namespace sebaris::protocol
