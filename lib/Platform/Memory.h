#pragma once

namespace guimut {

/// Gives freed memory back to the system. The allocator would otherwise keep what one thread has
/// freed, while another asks for more.
void releaseFreedMemory();

} // namespace guimut
