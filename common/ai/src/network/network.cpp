#include "sebaris/ai/network.hpp"

#include <atomic>
#include <utility>

#include "network/strong/weights.hpp"

namespace sebaris::ai {

/// Written by the build, from network.bin.
std::string_view strong_network_file();

namespace {

std::atomic<bool> is_strong_allowed = true;

std::unique_ptr<const strong::Weights>& loaded_weights() {
#ifdef SEBARIS_EMBEDS_NETWORK
    static std::unique_ptr<const strong::Weights> weights = strong::decode(strong_network_file());
#else
    static std::unique_ptr<const strong::Weights> weights;
#endif
    return weights;
}

}  // namespace

const strong::Weights* strong::weights_in_use() {
    return is_strong_allowed ? loaded_weights().get() : nullptr;
}

bool has_strong_network() {
    return strong::weights_in_use() != nullptr;
}

void allow_strong_network(bool is_allowed) {
    is_strong_allowed = is_allowed;
}

bool load_strong_network(std::string_view file) {
    auto weights = strong::decode(file);
    if (!weights) return false;

    loaded_weights() = std::move(weights);
    return true;
}

}  // namespace sebaris::ai
