# A stand-in for as much of the engine of 18xx.games as an exported title touches. It plays no game.
# It has only the classes and methods that an export may count on, so any other raises an error.
module Engine
  class GameError < StandardError; end

  module Step
    %i[
      Bankrupt BuyCompany BuySellParShares BuySingleTrainOfType BuyTrain DiscardTrain Dividend Exchange HomeToken Route
      SingleDepotTrainBuy SpecialToken SpecialTrack Token Track
    ].each { |name| const_set(name, Class.new) }
    TrackLayWhenCompanySold = Module.new
  end

  module Round
    class Base
      attr_reader :steps

      def initialize(game, steps, **)
        @game = game
        @steps = steps.map { |step| Array(step).first }
      end
    end

    class Operating < Base
      def company_sellers = @company_sellers ||= {}
    end

    class Stock < Base
      def sold_out?(corporation) = corporation.shares.all? { |share| share.owner.is_a?(Player) }
    end
  end

  module Action
    LayTile = Struct.new(:entity, :hex)
    Pass = Struct.new(:entity)
  end

  module Ability
    class Base
      attr_reader :type, :fields

      def initialize(type:, **fields)
        @type = type.to_sym
        @fields = fields
      end

      def hexes = fields.fetch(:hexes)
      def shares = fields.fetch(:shares)
    end

    class Close < Base; end
  end

  Hex = Struct.new(:id)
  Named = Struct.new(:name)
  Route = Struct.new(:corporation, :phase, :train)

  Stop = Struct.new(:hex, :kind, :value, :groups, :tokens, keyword_init: true) do
    def city? = kind == 'city'
    def town? = kind == 'town'
    def offboard? = kind == 'offboard'
    def route_revenue(_phase, _train) = value
    def tokened_by?(corporation) = city? ? tokens.include?(corporation.id) : raise(NoMethodError, 'only a city has it')
  end

  Player = Struct.new(:name) do
    def player? = true
  end

  class Company
    attr_reader :sym, :all_abilities
    attr_accessor :owner

    def initialize(sym:, abilities: [], **)
      @sym = sym
      @all_abilities = abilities.map { |ability| Ability::Base.new(**ability) }
    end

    def add_ability(ability) = all_abilities << ability
    def remove_ability(ability) = all_abilities.delete(ability)
  end

  class Share
    attr_reader :corporation
    attr_accessor :percent, :owner

    def initialize(corporation, percent)
      @corporation = @owner = corporation
      @percent = percent
    end

    def to_bundle = ShareBundle.new(self)
  end

  class ShareBundle
    attr_reader :shares

    def initialize(shares)
      @shares = Array(shares)
      raise GameError, 'A bundle needs a share' if @shares.empty?
    end

    def corporation = shares.first.corporation
  end

  class Corporation
    attr_reader :id, :shares
    attr_accessor :owner, :floated

    alias name id
    alias floated? floated

    def initialize(sym:, shares:, **)
      @id = sym
      @shares = shares.map { |percent| Share.new(self, percent) }
    end

    def player? = false
    def presidents_share = shares.first
    def shares_of(_corporation) = shares.select { |share| share.owner == self }
    def num_market_shares = shares.count { |share| share.owner.is_a?(SharePool) }
  end

  class SharePool
    attr_reader :shares_by_corporation

    def initialize(game)
      @game = game
      @log = game.log
      @shares_by_corporation = Hash.new { |all, corporation| all[corporation] = [] }
    end

    def transfer_shares(bundle, target)
      bundle.shares.each do |share|
        shares_by_corporation[share.corporation].delete(share)
        shares_by_corporation[share.corporation] << share if target == self
        share.owner = target
      end
    end

    def buy_shares(entity, shares, exchange: nil)
      @log << (exchange ? 'exchanged' : 'bought')
      transfer_shares(shares.is_a?(ShareBundle) ? shares : shares.to_bundle, entity)
    end
  end

  Depot = Struct.new(:upcoming) do
    def export! = upcoming.shift
  end

  module Game
    class Base
      COLORS = %i[white yellow green brown gray sepia].freeze
      STATUS_TEXT = { 'can_buy_companies' => ['Buy', 'Corporations may buy private companies'] }.freeze

      attr_reader :players, :companies, :corporations, :optional_rules, :share_pool, :depot, :bank, :log
      attr_accessor :turn, :round, :current_entity, :finished

      def self.include_meta(meta) = include(meta)

      # `drawn` is the place of the corporation whose presidency is drawn at random, where a title has such a draw.
      def initialize(count, optional_rules: [], drawn: 0)
        @players = Array.new(count) { |seat| Player.new("Player #{seat + 1}") }
        @optional_rules = optional_rules
        @turn = 1
        @log = []
        @bank = :bank
        @companies = self.class::COMPANIES.map { |entry| Company.new(**entry) }
        @corporations = self.class::CORPORATIONS.map { |entry| Corporation.new(**entry) }
        @depot = Depot.new(self.class::TRAINS.map { |train| Named.new(train[:name]) })
        @share_pool = init_share_pool
        companies.flat_map(&:all_abilities).each do |ability|
          ability.fields[:shares] = [corporations[drawn].presidents_share] if ability.fields[:shares] == 'random_president'
        end
        setup
      end

      def two_player? = players.size == 2
      def abilities(company, type) = company.all_abilities.find { |ability| ability.type == type }
      def new_stock_round = stock_round

      # An export may override these, and no others.
      module Hooks
        def active_players = [current_entity.owner]
        def float_corporation(corporation) = corporation.floated = true
        def init_round = :auction
        def init_share_pool = SharePool.new(self)
        def multiple_buy_only_from_market? = false
        def num_trains(train) = train[:num]
        def operating_round(_round_num) = raise(NotImplementedError)
        def or_set_finished = nil
        def preprocess_action(_action) = nil
        def purchasable_companies(entity = nil) = companies.select { |each| each.owner&.player? && each.owner != entity }
        def revenue_for(route, stops) = stops.sum { |stop| stop.route_revenue(route.phase, route.train) }
        def setup = nil
        def stock_round = Round::Stock.new(self, [])

        def upgrades_to_correct_color?(from, to, selected_company: nil)
          COLORS.index(to.color) == COLORS.index(from.color) + 1
        end
      end
      include Hooks
    end
  end
end
