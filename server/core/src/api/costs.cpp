#include "sebaris/core/api/costs.hpp"

namespace sebaris::server {

Task<KeyedMutex::Place> Costs::wait_for_turn(Kind kind, const std::string& address) {
    if (!context_.limits.enforced) co_return KeyedMutex::Place();
    co_return co_await queues_.enter(address + '/' + std::to_string(static_cast<int>(kind)));
}

void Costs::charge(std::string_view address, std::size_t bytes) {
    const auto kib = static_cast<int>(bytes / 1'024);
    if (kib > 0) context_.rates.charge(reading_rate, address, kib);
}

}  // namespace sebaris::server
