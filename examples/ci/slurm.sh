#!/usr/bin/env bash
# Runs a campaign as a Slurm job array, and merges the shards once all have finished.
#
#   slurm.sh SHARDS [FLAGS OF guimut run]...
#
# Call it in the project's root, on a file system that the nodes share. Choose the partition, the
# account and the time limit with sbatch's own variables, such as SBATCH_PARTITION.
# To go on after a failure, call it again: each shard keeps what it has done.
set -euo pipefail

shards=${1:?usage: slurm.sh SHARDS [FLAGS OF guimut run]...}
shift
cpus=${GUIMUT_CPUS:-4}
output=${GUIMUT_OUTPUT:-guimut.out}
guimut=$(command -v guimut)

# The marker tells guimut that the shards and their logs are no part of the project.
work=$PWD/$output.shards
mkdir -p "$work"
touch "$work/.guimut-output"
echo '*' >"$work/.gitignore"

array=$(sbatch --parsable --job-name guimut --array "1-$shards" --cpus-per-task "$cpus" \
  --output "$work/%a.log" /dev/stdin "$guimut" "$work" "$shards" "$cpus" "$@" <<'JOB'
#!/usr/bin/env bash
exec "$1" run -o "$2/$SLURM_ARRAY_TASK_ID" --shard "$SLURM_ARRAY_TASK_ID/$3" -j "$4" "${@:5}"
JOB
)

# It runs however the shards ended, because merge itself says which are missing or unfinished.
folders=()
for shard in $(seq "$shards"); do folders+=("$work/$shard"); done
merge=$(sbatch --parsable --job-name guimut-merge --dependency "afterany:${array%%;*}" \
  --output "$work/merge.log" /dev/stdin "$guimut" merge -o "$output" "${folders[@]}" <<'JOB'
#!/usr/bin/env bash
exec "$@"
JOB
)
echo "Submitted the shards as job $array and their merge as job $merge."
echo "The score will be in $work/merge.log."
