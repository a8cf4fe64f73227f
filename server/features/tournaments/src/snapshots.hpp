// The latest snapshot of each tournament that is being read, which all its readers share.
#pragma once

#include <map>

#include "sebaris/core/context.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"

#include "snapshot.hpp"

namespace sebaris::server::tournaments {

using SharedSnapshot = std::shared_ptr<const Snapshot>;

class Snapshots final : public Service {
public:
    explicit Snapshots(Context& context) : context_(context) {}

    /// At that version or a later one. Null if the tournament has been deleted meanwhile.
    Task<SharedSnapshot> of(std::string id, std::int64_t version);

    void forget_all() { latest_.clear(); }

private:
    SharedSnapshot find(const std::string& id, std::int64_t version) const;

    Context& context_;
    std::map<std::string, SharedSnapshot> latest_;
    /// By tournament.
    KeyedMutex loads_{context_.scheduler};
};

}  // namespace sebaris::server::tournaments
