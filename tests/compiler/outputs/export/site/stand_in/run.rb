# Loads the title in this folder, runs the Ruby on standard input, and prints its value as JSON.
require 'json'

Dir["#{__dir__}/g_*.rb", "#{__dir__}/g_*/game.rb"].each { |file| require file }

module Engine
  TITLES = (Game.constants - %i[Base Meta]).sort.map { |name| Game.const_get(name)::Game }
  Title = TITLES.first

  def self.run(script) = eval(script, binding, 'script')
end

puts JSON.generate(Engine.run($stdin.read.force_encoding('UTF-8')), ascii_only: true)
