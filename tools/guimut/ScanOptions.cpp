#include "ScanOptions.h"

namespace guimut {

void addScanOptions(Command &command, ScanOptions &options) {
  auto add = [&](const char *key, auto &target) {
    const SettingFlag &flag = settingKey(key).flag;
    command.group(flag.group);
    command.option(flag.scanNames, flag.valueName, target, flag.help);
  };
  add("paths", options.paths);
  add("operators", options.operators);
  add("build-dir", options.buildFolder);
  add("jobs", options.jobs);
  add("output", options.output);
  command.takesTrailingWords = true;
}

} // namespace guimut
