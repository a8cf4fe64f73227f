#include "postgres_backend.hpp"

#include <csignal>
#include <thread>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "postgres/connection.hpp"

namespace sebaris::server::store {
namespace {

std::int64_t ask_at(const std::string& url, const std::string& sql) {
    PostgresConnection db({.url = url});
    db.open_if_closed();
    db.take_any_time();
    return db.ask(sql);
}

class Cluster {
public:
    Cluster() {
        std::array<std::string, 4> words{SEBARIS_POSTGRES_SCRIPT, folder_.path, "--fsync=off",
                                         "--log_min_messages=panic"};
        const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                             words[3].data()};
        if (::posix_spawn(&process_, arguments[0], nullptr, nullptr, arguments.data(), environ) !=
            0) {
            throw std::runtime_error("cannot run " + words[0]);
        }

        while (!is_ready()) {
            if (::waitpid(process_, nullptr, WNOHANG) != 0)
                throw std::runtime_error("PostgreSQL has ended");
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

    Cluster(const Cluster&) = delete;
    Cluster& operator=(const Cluster&) = delete;

    ~Cluster() {
        ::kill(process_, SIGQUIT);
        ::waitpid(process_, nullptr, 0);
    }

    /// A schema is as good as a database, and far quicker to make.
    std::string new_database() {
        const std::string name = "test_" + std::to_string(++databases_);
        ask_at(url(), "CREATE SCHEMA " + name);
        return url() + "&options=-csearch_path%3D" + name;
    }

private:
    std::string url() const {
        return "postgresql:///postgres?user=test&host=" + folder_.path.string();
    }

    bool is_ready() const {
        try {
            return ask_at(url(), "SELECT 1") == 1;
        } catch (const PostgresError&) {
            return false;
        }
    }

    TemporaryFolder folder_;
    pid_t process_ = 0;
    int databases_ = 0;
};

Cluster& cluster() {
    static Cluster only;
    return only;
}

}  // namespace

PostgresBackend::PostgresBackend() : url(cluster().new_database()) {}

std::unique_ptr<Database> PostgresBackend::open() {
    auto opened = open_postgres(url, all_features().hooks, post());
    if (!opened) throw std::runtime_error(opened.error().message);

    buses.push_back(std::move(opened->bus));
    return std::move(opened->database);
}

std::int64_t PostgresBackend::ask(const std::string& sql) {
    return ask_at(url, sql);
}

}  // namespace sebaris::server::store
