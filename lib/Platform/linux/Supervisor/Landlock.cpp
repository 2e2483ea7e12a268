// The numbers are those of <linux/landlock.h>, which may be older than the kernel that runs.
#include "Platform/linux/Supervisor/Landlock.h"

#include "Platform/linux/Supervisor/Messages.h"

#include <cerrno>
#include <cstdint>
#include <initializer_list>

#include <fcntl.h>
#include <netinet/in.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>

namespace guimut {
namespace {

constexpr uint64_t writeFile = 1 << 1;
/// From REMOVE_DIR to REFER: removing, making and moving entries of each type.
constexpr uint64_t changeFolder = (1 << 14) - (1 << 4);
constexpr uint64_t truncateFile = 1 << 14;
constexpr uint64_t connectTcp = 1 << 1;
constexpr uint64_t scopeSignals = 1 << 1;
constexpr int pathBeneathRule = 1;

struct Ruleset {
  uint64_t files, network, scopes;
};

struct [[gnu::packed]] PathBeneath {
  uint64_t allowed;
  int32_t parent;
};

int allowWriting(int ruleset, const char *path, uint64_t rights) {
  const int parent = open(path, O_PATH | O_CLOEXEC);
  struct stat status{};
  if (fstat(parent, &status) != 0)
    return 0;
  const PathBeneath rule = {S_ISDIR(status.st_mode) ? rights : rights & ~changeFolder, parent};
  const int problem =
      syscall(SYS_landlock_add_rule, ruleset, pathBeneathRule, &rule, 0) ? errno : 0;
  close(parent);
  return problem;
}

/// Landlock knows only TCP, and that from version 4. No other Internet socket may be made.
int refuseOtherSockets(bool exceptTcp) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  int result = 0;
  auto refuse = [&](uint64_t family, scmp_arg_cmp condition) {
    const scmp_arg_cmp conditions[] = {{0, SCMP_CMP_EQ, family, 0}, condition};
    if (result == 0)
      result =
          seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), 2, conditions);
  };
  constexpr uint64_t typeMask = 0xf;
  for (const uint64_t family : {AF_INET, AF_INET6}) {
    for (uint64_t type = exceptTcp ? SOCK_STREAM + 1 : SOCK_STREAM; type <= SOCK_PACKET; ++type)
      refuse(family, {1, SCMP_CMP_MASKED_EQ, typeMask, type});
    refuse(family, {2, SCMP_CMP_GT, IPPROTO_TCP, 0});
  }
  if (result == 0)
    result = seccomp_load(filter);
  seccomp_release(filter);
  return -result;
}

} // namespace

int restrictWithLandlock(char **writable, bool offline) {
  const int version = landlockVersion();
  const Ruleset handled = {writeFile | changeFolder | (version >= 3 ? truncateFile : 0),
                           offline && version >= 4 ? connectTcp : 0,
                           offline && version >= 6 ? scopeSignals : 0};
  const int ruleset = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  if (ruleset < 0)
    return errno;
  for (; *writable; ++writable)
    if (const int problem = allowWriting(ruleset, *writable, handled.files))
      return problem;
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || syscall(SYS_landlock_restrict_self, ruleset, 0))
    return errno;
  close(ruleset);
  return offline ? refuseOtherSockets(handled.network != 0) : 0;
}

} // namespace guimut
