#include <new>
#include <vector>

#include <pugixml.hpp>

#include "sebaris/records/native.hpp"

namespace sebaris::records {
namespace {

/// pugixml neither parses nor walks by recursion, and it expands no entity that a file defines.
class Walker final : public pugi::xml_tree_walker {
public:
    explicit Walker(const XmlVisitor& visit) : visit_(visit) {}

    bool for_each(pugi::xml_node& node) override {
        if (node.type() != pugi::node_element) return true;

        attributes_.clear();
        for (const pugi::xml_attribute attribute : node.attributes()) {
            attributes_.push_back({attribute.name(), attribute.value()});
        }

        // A comment splits the text around it, and the first part is the element's own value.
        text_ = node.value();
        for (const pugi::xml_node child : node.children()) {
            if (child.type() != pugi::node_element) text_ += child.value();
        }

        return visit_({.name = node.name(),
                       .attributes = attributes_,
                       .text = text_,
                       .depth = static_cast<std::size_t>(depth()),
                       .offset = static_cast<std::size_t>(node.offset_debug())});
    }

private:
    const XmlVisitor& visit_;
    std::vector<XmlAttribute> attributes_;
    std::string text_;
};

}  // namespace

std::optional<XmlFault> parse_with_pugixml(std::string_view document, const XmlVisitor& visit) {
    pugi::xml_document tree;
    const auto parsed =
        tree.load_buffer(document.data(), document.size(),
                         pugi::parse_default | pugi::parse_embed_pcdata, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed) return XmlFault{static_cast<std::size_t>(parsed.offset)};

    Walker walker(visit);
    tree.traverse(walker);
    return std::nullopt;
}

}  // namespace sebaris::records
