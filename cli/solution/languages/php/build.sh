. "${0%/*}/common.sh"
needs php
cd "$work"
grep -q '<?php' submitted.php || prefix submitted.php '<?php '
sed "s/__DIR__/dirname(getenv('TREEDUEL_FILE'))/g" submitted.php >moved.txt && mv moved.txt submitted.php
quietly "$tool" -d display_errors=1 -d log_errors=0 -l submitted.php ||
    refuse PHP "$(version_of "$tool" --version)" 8.2
start "$tool" -d display_errors=stderr -d log_errors=0 -d memory_limit=256M -d fatal_error_backtraces=0 \
    "$work/driver.php"
