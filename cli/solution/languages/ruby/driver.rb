# frozen_string_literal: true

require 'set'

# The judge offers the gem "algorithms" unasked.
autoload :Containers, 'algorithms'

# Feeds cases to a Ruby solution.
module TreeduelDriver
  COPY = File.join(__dir__, 'submitted.rb')
  ENTRY = ENV.fetch('TREEDUEL_ENTRY')
  TIMED = ENV.key?('TREEDUEL_TIMED')
  MAIN = TOPLEVEL_BINDING.receiver
  MARKS = { true => 't', false => 'f' }.freeze

  module_function

  def load_solution
    # The solution may reopen the judge's class, but cannot give it another superclass.
    require_relative 'tree_node' unless File.binread(COPY).match?(/^\s*class\s+TreeNode\s*</)
    beside = File.dirname(ENV.fetch('TREEDUEL_FILE'))
    $LOAD_PATH << beside
    MAIN.define_singleton_method(:require_relative) do |name|
      from = caller_locations(1, 1).first.path
      require File.expand_path(name, from == COPY ? beside : File.dirname(from))
    end
    load COPY
  end

  def constant(variable)
    Object.const_get(ENV.fetch(variable).gsub('.', '::')) unless ENV.fetch(variable).empty?
  end

  # A fresh object that has the entry point.
  def receiver(holder)
    return holder || MAIN if holder.nil? || holder.respond_to?(ENTRY)

    holder.is_a?(Class) ? holder.new : Object.new.extend(holder)
  end

  def make_node(type, label)
    type.new(*[label, nil, nil].first([type.instance_method(:initialize).arity, 1].max))
  end

  def build(list, type)
    nodes = []
    list[1..-3].split(',').each_with_index do |item, slot|
      next if item == 'null'

      nodes << make_node(type, item.to_i)
      nodes[(slot - 1) / 2].send(slot.odd? ? :left= : :right=, nodes.last) if slot.positive?
    end
    nodes.first
  end

  # A fiber has the large stack. Endless recursion on a small tree fills the small one, and ends at once.
  def call(holder, root, nodes, red)
    return receiver(holder).send(ENTRY, root, nodes, red) if nodes < 1000

    Fiber.new { receiver(holder).send(ENTRY, root, nodes, red) }.resume
  end

  def microseconds
    TIMED ? Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID, :microsecond) : 0
  end

  def serve(cases, answers, holder, type)
    build("[1,2,3]\n", type) && receiver(holder).method(ENTRY)
    answers.syswrite('R')
    while (list = cases.gets)
      asked = [build(list, type), cases.gets.to_i, cases.gets.to_i]
      began = microseconds
      answer = call(holder, *asked)
      answers.syswrite(microseconds - began) if TIMED
      STDERR.puts "#{ENTRY} returned #{answer.inspect}" unless MARKS.key?(answer)
      answers.syswrite(MARKS.fetch(answer, '?'))
    end
  end

  def report(error)
    STDERR.puts error.is_a?(SignalException) ? 'It was here:' : "#{error.class}: #{error.message}"
    error.backtrace.first(1000).grep(/submitted\.rb/).first(8).each { |frame| STDERR.puts "    at #{frame}" }
  end

  def run(answers)
    $stdout.sync = true
    load_solution
    loaded = true
    serve(IO.new(3), answers, constant('TREEDUEL_HOLDER'), constant('TREEDUEL_NODE') || TreeNode)
  rescue ScriptError, StandardError, SystemStackError, SystemExit, SignalException, NoMemoryError => e
    report(e)
    answers.syswrite('!') if loaded && e.is_a?(LoadError) && STDERR.write("The code needs that library. Install it.\n")
    exit!(1)
  end
end

TreeduelDriver.run(IO.new(4, 'w'))
