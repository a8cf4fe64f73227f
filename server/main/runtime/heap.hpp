// How the server's heap grows, when it is built without mimalloc.
#pragma once

namespace sebaris::server {

/// A password hash maps 64 MiB, and Linux makes any thread that resizes the heap meanwhile wait for
/// that, with every game behind it. So the heap is resized seldom, in steps that take no memory
/// until they are used. Call this before any thread starts.
void grow_heap_in_large_steps();

}  // namespace sebaris::server
