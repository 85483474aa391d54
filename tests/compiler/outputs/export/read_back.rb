# Loads an exported title over the least that it needs of the engine, and prints its constants as JSON.
require 'json'

folder = File.expand_path(ARGV.fetch(0))
File.write("#{folder}/meta.rb", 'module Engine; module Game; module Meta; end; end; end')
File.write("#{folder}/base.rb", <<~RUBY)
  class Engine::Game::Base
    COLORS = %i[yellow green brown gray].freeze
    def self.include_meta(meta) = include(meta)
    def upgrades_to_correct_color?(from, to, selected_company: nil) = COLORS.index(to.color) == COLORS.index(from.color) + 1
  end
RUBY
Dir["#{folder}/g_*.rb", "#{folder}/g_*/game.rb"].each { |file| require file }

name = (Engine::Game.constants - %i[Base Meta]).first
game = Engine::Game.const_get(name)::Game
found = game.constants.to_h { |constant| [constant, game.const_get(constant)] }
found[:HEXES] = found[:HEXES].flat_map do |color, codes|
  codes.flat_map { |hexes, code| hexes.map { |hex| [hex, { color: color, code: code }] } }
end.to_h
colors = found[:TILES].values.map { |tile| tile['color'].to_sym }.uniq
faces = colors.map { |color| Struct.new(:color).new(color) }
pairs = faces.product(faces).select { |from, to| game.new.upgrades_to_correct_color?(from, to) }
found[:upgrades] = pairs.map { |pair| pair.map(&:color) }
puts JSON.generate(found.merge(module: name, methods: game.instance_methods(false)), ascii_only: true)
