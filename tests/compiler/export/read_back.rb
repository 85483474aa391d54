# Loads an exported title over the least that it needs of the engine, and prints its constants as JSON.
require 'json'

folder = File.expand_path(ARGV.fetch(0))
File.write("#{folder}/meta.rb", 'module Engine; module Game; module Meta; end; end; end')
File.write("#{folder}/base.rb", 'module Engine; module Game; class Base; def self.include_meta(m) = include(m); end; end; end')
Dir["#{folder}/g_*.rb", "#{folder}/g_*/game.rb"].each { |file| require file }

name = (Engine::Game.constants - %i[Base Meta]).first
game = Engine::Game.const_get(name)::Game
found = game.constants.to_h { |constant| [constant, game.const_get(constant)] }
found[:HEXES] = found[:HEXES].flat_map do |color, codes|
  codes.flat_map { |hexes, code| hexes.map { |hex| [hex, { color: color, code: code }] } }
end.to_h
puts JSON.generate(found.merge(module: name, methods: game.instance_methods(false)), ascii_only: true)
