. "${0%/*}/common.sh"
needs ruby
cd "$work"
quietly "$tool" -W0 -c submitted.rb || refuse Ruby "$(version_of "$tool" --version)" 3.2
start env RUBY_FIBER_VM_STACK_SIZE=$((128 << 20)) RUBY_FIBER_MACHINE_STACK_SIZE=$((512 << 20)) \
    "$tool" -W0 -E UTF-8 "$work/driver.rb"
