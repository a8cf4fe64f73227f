// Tells a text's format from its content.
#include "formats.hpp"

namespace sebaris::records {

Opener find_opener(std::string_view text) {
    const std::size_t tree = find_sgf(text);
    const std::size_t tree_line = tree == npos ? tree : LineFinder(text).line_at(tree);

    Lines lines(text);
    for (; lines; lines.advance()) {
        if (opens_psq(lines->text)) return {Format::psq, lines};
        if (opens_rif(lines->text)) return {Format::rif, lines};
        if (opens_playok(lines->text)) return {Format::playok, lines};
        if (opens_c5(lines->text)) return {Format::c5, lines};
        if (lines->number >= tree_line) return {Format::sgf, lines};
        if (opens_sav(lines)) return {Format::sav, lines};
    }
    return {Format::moves, lines};
}

}  // namespace sebaris::records
