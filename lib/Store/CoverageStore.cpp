#include "Store/CoverageStore.h"

#include "Model/JsonFields.h"

namespace guimut {

static constexpr auto coverageFields = [](auto &run, auto field) {
  field("stamp", run.fingerprint);
  field("seconds", run.seconds);
  field("facts", run.log.facts);
  field("same", run.log.same);
  field("inside", run.log.inside);
  field("beside", run.log.beside);
};

llvm::Error saveCoverage(const OutputLayout &layout, const Test &test, const CoverageRun &run) {
  return writeFile(layout.coverage(test.name),
                   formatStored("guimut-coverage", writeFields(run, coverageFields)));
}

std::optional<CoverageRun> findCoverage(const OutputLayout &layout, const Test &test) {
  auto run = recall<CoverageRun>(layout.coverage(test.name), "guimut-coverage", coverageFields);
  return run && run->fingerprint == test.fingerprint ? run : std::nullopt;
}

} // namespace guimut
