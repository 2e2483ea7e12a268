#include "PermissionOptions.h"

#include "Explore/Session.h"

namespace guimut {

void addPermissionOptions(Command &command, Permissions &permissions) {
  command.group("Sandbox");
  command.option("--allow-write", "DIR", permissions.write,
                 "Let the program write to this folder too");
  command.flag("--allow-network", permissions.network, "Let the program reach the network");
  command.flag("--no-sandbox", permissions.noSandbox, "Accept the risk of running with no sandbox");
}

llvm::Expected<Permissions> settleAndCheck(Permissions permissions) {
  if (llvm::Error failure = settlePermissions(permissions, fs::current_path()))
    return failure;
  if (llvm::Error refusal = checkEnforced(permissions))
    return refusal;
  return permissions;
}

} // namespace guimut
