#include "files.hpp"

#include <iterator>
#include <sstream>
#include <stdexcept>

namespace sebaris::ai::bench {

std::ifstream open_to_read(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error("cannot read " + file.string());
    return in;
}

std::vector<std::string> columns_of(const std::string& line) {
    std::istringstream in(line.substr(0, line.find('\r')));
    std::vector<std::string> columns;
    for (std::string column; std::getline(in, column, '\t');) {
        columns.push_back(column);
    }
    return columns;
}

std::unique_ptr<strong::Weights> read_weights(const std::filesystem::path& file) {
    std::ifstream in = open_to_read(file);
    auto weights = strong::decode(std::string(std::istreambuf_iterator(in), {}));
    if (!weights)
        throw std::runtime_error(file.string() + " is not a weights file of this version");
    return weights;
}

void write_weights(const std::filesystem::path& file, const strong::Weights& weights) {
    std::ofstream out(file, std::ios::binary);
    out << strong::encode(weights);
    if (!out.flush()) throw std::runtime_error("cannot write " + file.string());
}

}  // namespace sebaris::ai::bench
