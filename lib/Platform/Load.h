#pragma once

namespace guimut {

/// The seconds that the cores which guimut may use have been idle, all together. Only the
/// difference between two calls means anything. It stays 0 where the system does not tell.
double idleCoreSeconds();

} // namespace guimut
