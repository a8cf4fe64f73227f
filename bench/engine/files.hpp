// The files that the benchmarks read and write. A failure throws, naming the file.
#pragma once

#include <filesystem>
#include <fstream>
#include <memory>

#include "network/weights.hpp"

namespace sebaris::ai::bench {

std::ifstream open_to_read(const std::filesystem::path& file);

std::unique_ptr<Weights> read_weights(const std::filesystem::path& file);
void write_weights(const std::filesystem::path& file, const Weights& weights);

}  // namespace sebaris::ai::bench
