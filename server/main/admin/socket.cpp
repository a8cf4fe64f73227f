#include "admin/socket.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "sebaris/store/descriptor.hpp"
#include "sebaris/store/sqlite.hpp"

#include "runtime/log.hpp"

namespace sebaris::server {
namespace {

namespace fs = std::filesystem;

using namespace std::chrono_literals;
using store::Descriptor;

constexpr std::size_t request_bytes = 64 << 10;
constexpr std::size_t answer_bytes = 256 << 20;
constexpr std::chrono::seconds servers_patience = 2s;
constexpr std::chrono::seconds clients_patience = 120s;
constexpr std::chrono::milliseconds pause = 100ms;

fs::path socket_of(const fs::path& database) {
    return store::real_path(database).string() + ".sock";
}

std::string last_error() {
    return std::generic_category().message(errno);
}

/// Calls `bind` or `connect`. An address holds about 100 bytes, so a longer path goes through a
/// descriptor of its folder.
bool reach(int socket, const fs::path& path, int (*call)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    const Descriptor folder(::open(path.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));

    std::string name = path.string();
    if (name.size() >= sizeof address.sun_path) {
        name = fs::path("/proc/self/fd") / std::to_string(folder.number()) / path.filename();
    }
    if (name.size() >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return false;
    }

    name.copy(address.sun_path, name.size());
    return call(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

void set_patience(int socket, std::chrono::seconds patience) {
    const timeval time{.tv_sec = patience.count()};
    ::setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &time, sizeof time);
    ::setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &time, sizeof time);
}

/// A message is all that one side sends.
void send_message(int socket, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) break;
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    ::shutdown(socket, SHUT_WR);
}

template <typename Message>
std::optional<Message> receive_message(int socket, std::size_t most_bytes) {
    std::string bytes;
    std::array<char, 4096> chunk{};
    while (bytes.size() <= most_bytes) {
        const ssize_t received = ::recv(socket, chunk.data(), chunk.size(), 0);
        if (received == 0) return decode<Message>(bytes);
        if (received < 0 && errno != EINTR) break;
        bytes.append(chunk.data(), std::max<ssize_t>(received, 0));
    }
    return std::nullopt;
}

}  // namespace

AdminSocket::AdminSocket(const fs::path& database, Attend attend)
    : path_(socket_of(database)),
      attend_(std::move(attend)),
      listener_(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    // One that a crash left behind.
    std::error_code ignored;
    if (fs::is_socket(path_, ignored)) fs::remove(path_, ignored);

    // Nobody can connect before `listen`, and so before the mode is set.
    if (!reach(listener_, path_, ::bind) || ::chmod(path_.c_str(), S_IRUSR | S_IWUSR) != 0 ||
        ::listen(listener_, SOMAXCONN) != 0) {
        const std::string cause = last_error();
        log::error("admin will work only while the server is stopped: cannot make the socket " +
                   path_.string() + ": " + cause);
        return;
    }
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

AdminSocket::~AdminSocket() {
    if (thread_.joinable()) {
        thread_.request_stop();
        ::shutdown(listener_, SHUT_RDWR);
        thread_.join();
        ::unlink(path_.c_str());
    }
    ::close(listener_);
}

void AdminSocket::serve(const std::stop_token& stop) const {
    while (!stop.stop_requested()) {
        const Descriptor client(::accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC));
        if (client.number() >= 0) {
            answer(client.number(), stop);
        } else if (!stop.stop_requested()) {
            std::this_thread::sleep_for(pause);
        }
    }
}

void AdminSocket::answer(int client, const std::stop_token& stop) const {
    set_patience(client, servers_patience);
    auto request = receive_message<AdminRequest>(client, request_bytes);
    if (!request) return;

    auto answered = attend_(*std::move(request));
    while (answered.wait_for(pause) != std::future_status::ready) {
        if (stop.stop_requested()) return;
    }
    send_message(client, encode(answered.get()));
}

Result<AdminAnswer, std::string> ask_server(const fs::path& database, const AdminRequest& request) {
    const fs::path path = socket_of(database);
    const Descriptor server(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    set_patience(server.number(), clients_patience);

    if (!reach(server.number(), path, ::connect)) {
        const std::string cause = last_error();
        return "The database is in use, but no server answers at " + path.string() + ": " + cause +
               ". If one is starting or stopping, try again.";
    }

    send_message(server.number(), encode(request));
    auto answer = receive_message<AdminAnswer>(server.number(), answer_bytes);
    if (answer) return *std::move(answer);
    return std::string("The server did not answer. `admin log` shows whether it acted.");
}

}  // namespace sebaris::server
