// The files that the benchmarks read and write. A failure throws, naming the file.
#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include "network/strong/weights.hpp"

namespace sebaris::ai::bench {

std::ifstream open_to_read(const std::filesystem::path& file);
/// Splits a line at its tabs.
std::vector<std::string> columns_of(const std::string& line);

std::unique_ptr<strong::Weights> read_weights(const std::filesystem::path& file);
void write_weights(const std::filesystem::path& file, const strong::Weights& weights);

}  // namespace sebaris::ai::bench
