// The store that `--database` names, with the bus that suits it.
#pragma once

#include "sebaris/app/ports/bus.hpp"
#include "sebaris/net/event_loop.hpp"
#include "sebaris/store/opening.hpp"

namespace sebaris::server {

struct Storage {
    std::unique_ptr<app::Bus> bus;
    std::unique_ptr<app::Store> store;
    /// For the log, and so with no password.
    std::string place;
};

/// `loop` must outlive it.
Result<Storage, store::Failure> open_storage(const std::string& database, net::EventLoop& loop);

}  // namespace sebaris::server
