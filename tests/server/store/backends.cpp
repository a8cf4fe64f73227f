#include "backends.hpp"

#include <cstdlib>
#include <thread>

#include "sqlite/connection.hpp"

namespace sebaris::server::store {

TemporaryFolder::TemporaryFolder() {
    std::string name = std::filesystem::temp_directory_path() / "sebaris-store-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");

    path = std::filesystem::canonical(name);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

std::unique_ptr<Database> FileBackend::open() {
    auto opened = open_sqlite(file, all_features().hooks, post());
    if (!opened) throw std::runtime_error(opened.error().message);
    return *std::move(opened);
}

void ThreadedBackend::step() {
    std::unique_lock lock(mutex_);
    if (!posted_.wait_for(lock, std::chrono::minutes(2), [this] { return !actions_.empty(); })) {
        throw std::runtime_error("the store never answered");
    }

    const auto action = std::move(actions_.front());
    actions_.pop_front();
    lock.unlock();
    action();
}

std::int64_t FileBackend::ask(const std::string& sql) {
    return SqliteConnection(file, SqliteConnection::Mode::write).ask(sql);
}

void ThreadedBackend::after(Millis delay, std::function<void()> task) {
    post()([due = steady_time() + delay, task = std::move(task)] {
        std::this_thread::sleep_until(due);
        task();
    });
}

Post ThreadedBackend::post() {
    return [this](std::function<void()> action) {
        const std::scoped_lock lock(mutex_);
        actions_.push_back(std::move(action));
        posted_.notify_one();
    };
}

std::unique_ptr<Database> SimulatedBackend::open() {
    return database_.open({.steady_time = [this] { return uptime; },
                           .submit = [this](Job job) { jobs.push_back(std::move(job)); }});
}

void SimulatedBackend::step() {
    const Job job = jobs.at(0);
    jobs.pop_front();

    if (!down) job.run();
    job.finish(down);
}

}  // namespace sebaris::server::store
