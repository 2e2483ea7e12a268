// refuse nothing|namespaces|both COMMAND...: runs the command on a kernel that refuses namespaces,
// as Docker's does, or both those and Landlock.
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <string_view>

#include <sched.h>
#include <seccomp.h>
#include <unistd.h>

int main(int argc, char **argv) {
  const std::string_view what = argc > 2 ? argv[1] : "";
  if (what != "nothing" && what != "namespaces" && what != "both")
    return 127;
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  int problem = 0;
  if (what != "nothing") {
    problem |= seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(unshare), 0);
    problem |= seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
    for (const uint64_t flag : {CLONE_NEWNS, CLONE_NEWUSER}) {
      const scmp_arg_cmp hasFlag = {0, SCMP_CMP_MASKED_EQ, flag, flag};
      problem |=
          seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1, &hasFlag);
    }
  }
  if (what == "both")
    problem |=
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
  if (problem == 0 && seccomp_load(filter) == 0)
    execvp(argv[2], argv + 2);
  perror(argv[2]);
  return 127;
}
